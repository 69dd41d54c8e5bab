// Runs a script in Pyodide: node in_pyodide.mjs PYODIDE FOLDER SCRIPT. FOLDER is mounted as /work, and its
// `packages` can be imported.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/work/packages", PYTHONHASHSEED: "0" } });
pyodide.FS.mkdir("/work");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: folder }, "/work");
pyodide.setStdout({ write: (bytes) => (process.stdout.write(bytes.slice()), bytes.length) });
pyodide.runPython("import importlib, sys; sys.dont_write_bytecode = True; importlib.invalidate_caches()");
try {
  pyodide.runPython(readFileSync(script, "utf-8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
