"""A gateway with a treasury on a local chain."""

from pathlib import Path

from gateway import Gateway
from rig.chain import Chain


class Deployment(Gateway):
    """The treasury starts empty. A test may change `environment` and start it again."""

    def __init__(self, data_dir: Path, database_url: str, chain: Chain):
        super().__init__(data_dir, database_url)
        self.chain, self.treasury, self.gas_payer = chain, chain.wallet(), chain.gas_wallet()
        prefix = f"AGENTPAY__X402__{chain.name.upper()}__"
        self.environment |= {
            "AGENTPAY__X402__ALLOW_HOSTS": "127.0.0.1",
            "AGENTPAY__X402__FACILITATOR": "true",
            prefix + "NETWORK": chain.network,
            prefix + "RPC_URL": chain.url,
            prefix + "TREASURY_KEY": self.treasury.key,
            prefix + chain.gas_key_setting: self.gas_payer.key,
        }
        if chain.name == "base":
            self.environment[prefix + "CONFIRMATIONS"] = "1"
