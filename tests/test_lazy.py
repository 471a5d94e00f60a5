import ast
import re
import tomllib

from jotto_tui import lazy
from tests.support import ROOT

SOURCE = ROOT / "jotto_tui"


def test_the_type_checker_and_the_program_are_given_the_same_things():
    tree = ast.parse((SOURCE / "lazy.py").read_text(encoding="utf-8"))
    imports = next(node for node in tree.body if isinstance(node, ast.If)).body
    imported = {}
    exec(compile(ast.Module(imports, []), "lazy.py", "exec"), {}, imported)
    assert imported == {name: getattr(lazy, name) for name in lazy.SOURCES}


def test_lazy_names_are_all_used_and_never_by_a_lower_layer():
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    layers = config["tool"]["importlinter"]["contracts"][0]["layers"]
    depth = {name: index for index, layer in enumerate(layers) for name in layer.split(" | ")}
    used = set()
    for path in set(SOURCE.rglob("*.py")) - {SOURCE / "lazy.py"}:
        user = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for name in re.findall(r"\blazy\.(?!load\b)(\w+)", path.read_text(encoding="utf-8")):
            used.add(name)
            package, layer, *_ = re.split("[.:]", lazy.SOURCES[name] + ".")
            if package == "jotto_tui":
                assert layer == user or depth[layer] > depth[user], (path, name)
    assert used == set(lazy.SOURCES)


def test_no_function_imports_anything():
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                found = [n for n in ast.walk(node) if isinstance(n, ast.Import | ast.ImportFrom)]
                assert not found, (path, node.name)
