// Usage: compile.js SOURCE OUTPUT. Writes each contract's creation code, by name, as JSON.
import { readFileSync, writeFileSync } from "node:fs";
import solc from "solc";

const [source, output] = process.argv.slice(2);
const input = {
  language: "Solidity",
  sources: { [source]: { content: readFileSync(source, "utf8") } },
  settings: { evmVersion: "cancun", outputSelection: { [source]: { "*": ["evm.bytecode.object"] } } },
};
const readImport = (path) => ({ contents: readFileSync(`node_modules/${path}`, "utf8") });
const { contracts, errors = [] } = JSON.parse(solc.compile(JSON.stringify(input), { import: readImport }));

const failure = errors.find((error) => error.severity === "error");
if (failure) throw new Error(failure.formattedMessage);
const codes = Object.entries(contracts[source]).map(([name, { evm }]) => [name, `0x${evm.bytecode.object}`]);
writeFileSync(output, JSON.stringify(Object.fromEntries(codes)));
