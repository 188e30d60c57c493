// Runs compile.py in Pyodide, since only the app's own Python can write its bytecode.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [packages, output] = process.argv.slice(2);
// Without the columns of each instruction, bytecode is much smaller.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/lib/python3.14/site-packages", packages);
pyodide.mountNodeFS("/output", output);
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
