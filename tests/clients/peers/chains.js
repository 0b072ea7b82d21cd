// The official `exact` scheme of each chain, in each role. Every one is given its RPC address: the defaults are public.
import { createKeyPairSignerFromBytes, getBase58Encoder } from "@solana/kit";
import { toFacilitatorEvmSigner } from "@x402/evm";
import { ExactEvmScheme as EvmBuyer } from "@x402/evm/exact/client";
import { ExactEvmScheme as EvmFacilitator } from "@x402/evm/exact/facilitator";
import { ExactEvmScheme as EvmSeller } from "@x402/evm/exact/server";
import { ExactEvmSchemeV1 as EvmBuyerV1 } from "@x402/evm/exact/v1/client";
import { ExactEvmSchemeV1 as EvmFacilitatorV1 } from "@x402/evm/exact/v1/facilitator";
import { toFacilitatorSvmSigner } from "@x402/svm";
import { ExactSvmScheme as SvmBuyer } from "@x402/svm/exact/client";
import { ExactSvmScheme as SvmFacilitator } from "@x402/svm/exact/facilitator";
import { ExactSvmScheme as SvmSeller } from "@x402/svm/exact/server";
import { ExactSvmSchemeV1 as SvmBuyerV1 } from "@x402/svm/exact/v1/client";
import { ExactSvmSchemeV1 as SvmFacilitatorV1 } from "@x402/svm/exact/v1/facilitator";
import { createWalletClient, defineChain, http, publicActions } from "viem";
import { privateKeyToAccount } from "viem/accounts";

const base = {
  seller: () => new EvmSeller(),

  async buyer({ key }) {
    const account = privateKeyToAccount(key);
    return { v2: new EvmBuyer(account), v1: new EvmBuyerV1(account) };
  },

  async facilitator({ key, rpcUrl }) {
    const account = privateKeyToAccount(key);
    const chain = defineChain({
      id: 84532,
      name: "anvil",
      nativeCurrency: { name: "Ether", symbol: "ETH", decimals: 18 },
      rpcUrls: { default: { http: [rpcUrl] } },
    });
    const client = createWalletClient({ account, chain, transport: http(rpcUrl), pollingInterval: 50 });
    const signer = toFacilitatorEvmSigner({ ...client.extend(publicActions), address: account.address });
    return { v2: new EvmFacilitator(signer), v1: new EvmFacilitatorV1(signer) };
  },
};

const keypair = (key) => createKeyPairSignerFromBytes(getBase58Encoder().encode(key));

const solana = {
  seller: () => new SvmSeller(),

  async buyer({ key, rpcUrl }) {
    const signer = await keypair(key);
    return { v2: new SvmBuyer(signer, { rpcUrl }), v1: new SvmBuyerV1(signer, { rpcUrl }) };
  },

  async facilitator({ key, rpcUrl }) {
    const signer = toFacilitatorSvmSigner(await keypair(key), { defaultRpcUrl: rpcUrl });
    return { v2: new SvmFacilitator(signer), v1: new SvmFacilitatorV1(signer) };
  },
};

export const chains = { base, solana };
