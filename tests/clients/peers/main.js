// The official TypeScript buyer, seller and facilitator, driven over HTTP by the tests. Prints its own address.
import { once } from "node:events";
import { x402Facilitator } from "@x402/core/facilitator";
import { HTTPFacilitatorClient } from "@x402/core/server";
import { paymentMiddleware, x402ResourceServer } from "@x402/express";
import { wrapFetchWithPayment, x402Client } from "@x402/fetch";
import express from "express";
import { chains } from "./chains.js";

// Should a library fall back on a public default, the test fails and nothing leaves the machine.
const unguardedFetch = globalThis.fetch;
globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input.url ?? input);
  if (hostname !== "127.0.0.1") throw new Error(`${hostname} is not loopback`);
  return unguardedFetch(input, init);
};

async function listen(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  // An idle connection must not close just as a test reuses it.
  server.keepAliveTimeout = 0;
  return { url: `http://127.0.0.1:${server.address().port}` };
}

async function client(wallet) {
  const { v1, v2 } = await chains[wallet.chain].buyer(wallet);
  return new x402Client()
    .register(wallet.network, v2)
    .registerV1(wallet.v1Network, v1)
    .setSpendControls({ maxAmountPerPayment: "$1000" });
}

const commands = {
  async buy({ wallet, url, request }) {
    const reply = await wrapFetchWithPayment(fetch, await client(wallet))(url, request);
    return { status: reply.status, headers: [...reply.headers], body: await reply.text() };
  },

  async sign({ wallet, challenge }) {
    return (await client(wallet)).createPaymentPayload(challenge);
  },

  async facilitator({ wallet }) {
    const { v1, v2 } = await chains[wallet.chain].facilitator(wallet);
    const facilitator = new x402Facilitator().register(wallet.network, v2).registerV1(wallet.v1Network, v1);
    const app = express().use(express.json());
    app.get("/supported", (_, reply) => reply.json(facilitator.getSupported()));
    for (const step of ["verify", "settle"]) {
      app.post(`/${step}`, async ({ body }, reply) => {
        reply.json(await facilitator[step](body.paymentPayload, body.paymentRequirements));
      });
    }
    return listen(app);
  },

  async seller({ chain, network, payTo, price, facilitatorUrl, headers }) {
    const createAuthHeaders = async () => ({ verify: headers, settle: headers, supported: headers });
    const facilitator = new HTTPFacilitatorClient({ url: facilitatorUrl, createAuthHeaders });
    const server = new x402ResourceServer(facilitator).register(network, chains[chain].seller());
    const routes = { "/paid": { accepts: { scheme: "exact", network, payTo, price } } };
    const app = express().use(paymentMiddleware(routes, server), express.text({ type: () => true }));
    app.all(["/paid", "/free"], ({ method, headers, body }, reply) => {
      reply.json({ goods: "delivered", method, headers, body });
    });
    return listen(app);
  },
};

const control = express().use(express.json());
control.post("/:command", async ({ params, body }, reply) => reply.json(await commands[params.command](body)));
console.log((await listen(control)).url);
process.stdin.on("end", () => process.exit()).resume();
