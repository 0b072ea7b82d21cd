"""Local chains, and the x402 peers that use them. Everything listens on loopback."""
