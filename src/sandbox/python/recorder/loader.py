"""Imports the user's files, so that they and no others are stepped."""

import os
import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType, ModuleType

from .compiling import codes_in, instrument
from .plan import Plan
from .shapes import FOLDER

#: Pyodide's way to JavaScript is no part of Python. walls.ts closes it, and this only hides it.
FOREIGN = ("js", "pyodide", "pyodide_js", "_pyodide")


class Loader:
    def __init__(self, plan: Plan, watch: Callable[[CodeType], None] | None, files: dict[str, str]) -> None:
        """Without `watch`, the files run as they are."""
        self.plan = plan
        self.watch = watch
        self.has_default_dicts = any("defaultdict" in text for text in files.values())
        for name, text in files.items():
            os.makedirs(os.path.dirname(FOLDER + name), exist_ok=True)
            with open(FOLDER + name, "w", encoding="utf-8", errors="replace", newline="") as file:
                file.write(text)

    def compile(self, path: str) -> CodeType:
        with open(path, encoding="utf-8") as file:
            source = file.read()
        self.plan.add_file(os.path.normpath(path).removeprefix(FOLDER))
        try:
            code = compile(source, os.path.normpath(path), "exec", dont_inherit=True)
            if self.watch:
                code = instrument(source, code, self.plan, self.has_default_dicts)
                for one in codes_in(code):
                    self.watch(one)
            return code
        finally:
            self.plan.send()

    def find_in(self, folder: str) -> FileFinder:
        if not os.path.join(os.path.abspath(folder), "").startswith(FOLDER):
            raise ImportError("not one of the user's folders")
        compile_file = self.compile

        class UsersLoader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return compile_file(self.path)

        return FileFinder(os.path.abspath(folder), (UsersLoader, [".py"]))

    def prepare(self, name: str) -> tuple[ModuleType, str]:
        """Makes `__main__` as `python FILE` does, or as `python -m` for a file within a package."""
        path = FOLDER + name
        folder, packages = os.path.dirname(path), []
        top = folder
        while top + "/" != FOLDER and os.path.exists(f"{top}/__init__.py"):
            top, package = os.path.split(top)
            packages.insert(0, package)
        own = list(dict.fromkeys([folder, top, FOLDER.rstrip("/")]))
        sys.path[:] = [*own, *filter(None, sys.path)]
        sys.path_hooks.insert(0, self.find_in)
        sys.path_importer_cache.pop("", None)
        # The user's `queue.py` comes before the library's, although that is loaded already.
        hidden = {entry.removesuffix(".py") for entry in os.listdir(folder) if entry.endswith(".py")}
        hidden = {*FOREIGN, *hidden} - {*sys.builtin_module_names, "os", "io", "abc"}
        for loaded in [one for one in sys.modules if one.partition(".")[0] in hidden]:
            del sys.modules[loaded]
        sys.meta_path[:] = [one for one in sys.meta_path if type(one).__name__ != "JsFinder"]
        sys.modules.update({one: None for one in FOREIGN if not os.path.exists(f"{folder}/{one}.py")})
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__, module.__package__ = path, ".".join(packages) or None
        os.chdir(top)
        return module, path
