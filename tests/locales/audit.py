"""Holds the message catalogue against itself and against the source that uses it."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

REFUSAL = "refusal-"
HOLE = "\0"
ID = re.compile(rf"[a-z][a-z\d{HOLE}]*(-[a-z\d_{HOLE}]*)+(\.[a-z\d{HOLE}-]+)?")
OPTIONAL = ".aliases"
"""Other spellings of a name, which one language may have and another not."""
SAYING_CALLS = {"say", "words"}
TS_STRING = re.compile(r'"([^"\n]*)"|`((?:[^`$]|\$\{[^}]*\})*)`')
TS_CALL = re.compile(r"(?<![\w.])t\(((?:[^(),`]|`[^`]*`|\([^()]*\))*)(,\s*[^\s)])?")


@dataclass
class Message:
    file: str
    shown: set = field(default_factory=set)
    selectors: set = field(default_factory=set)
    references: set = field(default_factory=set)

    @property
    def on_page(self):
        return not self.file.startswith("server/")

    @property
    def params(self):
        return self.shown | self.selectors


class _Reader(Visitor):
    def __init__(self, message):
        self.message = message
        self.variables = message.shown

    def visit_SelectExpression(self, node):
        self.variables = self.message.selectors
        self.visit(node.selector)
        self.variables = self.message.shown
        self.visit(node.variants)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.message.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.message.references.add(f"-{node.id.name}")


def _read_language(folder, faults):
    """Every message, attribute (`id.attribute`) and term (`-id`) of one language."""
    messages = {}
    for path in sorted(folder.rglob("*.ftl")):
        file = path.relative_to(folder).as_posix()
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            if isinstance(entry, ftl.Junk):
                faults.append(f"{folder.name}/{file}: cannot parse {entry.content[:60]!r}")
            if not isinstance(entry, ftl.Message | ftl.Term):
                continue
            name = ("-" if isinstance(entry, ftl.Term) else "") + entry.id.name
            parts = {f"{name}.{one.id.name}": one.value for one in entry.attributes}
            for key, pattern in {name: entry.value, **parts}.items():
                if key in messages:
                    faults.append(f"{folder.name}/{file}: {key} is also in {messages[key].file}")
                messages[key] = Message(file)
                _Reader(messages[key]).visit(pattern)
    for key, message in messages.items():
        for other in message.references:
            if other not in messages or messages[other].file != message.file:
                faults.append(f"{folder.name}/{message.file}: {key} needs {other} in its own file")
    return messages


@dataclass
class Use:
    file: str
    id: str
    params: set | None
    """None when the call does not spell them out."""


class Source:
    """The ids that code names, with `HOLE` for each interpolation."""

    def __init__(self, paths):
        self.strings = set()
        self.vocabulary = set()
        self.uses = []
        for path in paths:
            text = path.read_text("utf-8")
            self.vocabulary.update(re.findall(r"[a-z]+", text.lower()))
            if path.suffix == ".py":
                self._read_python(path.name, text)
            elif path.suffix in (".ts", ".tsx"):
                self._read_typescript(path.name, text)
            else:
                self.strings.update(re.findall(r'"([\w-]+)"', text))
        self.strings |= {string.partition(".")[0] for string in self.strings}
        self._templates = [
            _template(string)
            for string in self.strings
            if ID.fullmatch(string) and (HOLE in string or string.endswith("-"))
            if string != REFUSAL + HOLE
        ]

    def names(self, message_id):
        for name in {message_id, message_id.removeprefix(REFUSAL)}:
            if name in self.strings:
                return True
            for match in filter(None, (one.fullmatch(name) for one in self._templates)):
                if self.vocabulary.issuperset(re.findall("[a-z]+", "-".join(match.groups()))):
                    return True
        return False

    def _read_python(self, file, text):
        for node in ast.walk(ast.parse(text)):
            self.strings.update(_python_strings(node))
            if not isinstance(node, ast.Call) or not node.args:
                continue
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            refuses = called == "Refusal" or called.endswith("Error")
            if not refuses and called not in SAYING_CALLS:
                continue
            params = {keyword.arg for keyword in node.keywords}
            if called == "Refusal" and len(node.args) > 1:
                params = {key.value for key in getattr(node.args[1], "keys", ())} or {None}
            # A method may add parameters of its own.
            spelt_out = None not in params and isinstance(node.func, ast.Name)
            for string in filter(ID.fullmatch, _python_strings(node.args[0])):
                message_id = REFUSAL + string if refuses else string
                self.uses.append(Use(file, message_id, params if spelt_out else None))

    def _read_typescript(self, file, text):
        self.strings.update(_typescript_strings(text))
        for argument, more in TS_CALL.findall(text):
            results = re.sub(r'[!=]== "[^"]*"', "", argument)
            for string in filter(ID.fullmatch, _typescript_strings(results)):
                self.uses.append(Use(file, string, None if more else set()))


def _python_strings(node):
    match node:
        case ast.Constant(value=str()):
            return [node.value]
        case ast.JoinedStr():
            return ["".join(p.value if isinstance(p, ast.Constant) else HOLE for p in node.values)]
        case ast.IfExp():
            return _python_strings(node.body) + _python_strings(node.orelse)
    return []


def _typescript_strings(text):
    for plain, template in TS_STRING.findall(text):
        yield plain or re.sub(r"\$\{[^}]*\}", HOLE, template)
        for inner in re.findall(r"\$\{([^}]*)\}", template):
            yield from _typescript_strings(inner)


def _template(string):
    whole = string + HOLE if string.endswith("-") else string
    return re.compile(re.escape(whole).replace(HOLE, "(.+)"))


def _against_source(languages, source):
    english = languages["en"]
    for use in source.uses:
        if HOLE in use.id:
            if not any(map(_template(use.id).fullmatch, english)):
                yield f"{use.file}: no message fits {use.id.replace(HOLE, '*')}"
        elif use.id not in english:
            yield f"{use.file}: {use.id} is missing from the catalogue"
        elif not use.file.endswith(".py") and not english[use.id].on_page:
            yield f"{use.file}: {use.id} is under server/, which the page does not get"
        elif use.params is not None:
            needed = set().union(*(m[use.id].params for m in languages.values() if use.id in m))
            if lacking := needed - use.params:
                yield f"{use.file}: {use.id} is not given {sorted(lacking)}"
    referred = {other for message in english.values() for other in message.references}
    for key, message in english.items():
        if "." not in key and key not in referred and not source.names(key):
            yield f"en/{message.file}: {key} is unused"


def _against_english(language, messages, english, source):
    missing = defaultdict(list)
    for key, original in english.items():
        if key not in messages and not key.startswith("-") and not key.endswith(OPTIONAL):
            missing[original.file].append(key)
    for file, keys in missing.items():
        yield f"{language}/{file}: {len(keys)} missing: {', '.join(keys[:8])}"
    referred = {other for message in messages.values() for other in message.references}
    for key, message in messages.items():
        where = f"{language}/{message.file}: {key}"
        original = english.get(key)
        if key.startswith("-"):
            if key.partition(".")[0] not in referred:
                yield f"{where} is unused"
        elif original is None:
            if not key.endswith(OPTIONAL):
                yield f"{where} is not in English"
        elif message.file != original.file:
            yield f"{where} belongs in {original.file}"
        elif left_out := original.shown - message.params:
            yield f"{where} leaves out {sorted(left_out)}"
        elif unknown := _unknown_params(message, original, source):
            yield f"{where} has {sorted(unknown)}, which English has not"


def _unknown_params(message, original, source):
    # A language may choose by a gender or a count that English has no need of.
    extra_selectors = {
        name
        for name in message.selectors
        if source.vocabulary.issuperset(re.findall("[a-z]+", name.lower()))
    }
    return (message.shown | message.selectors - extra_selectors) - original.params


def audit(locales, source_paths):
    """One line for each fault, starting with the file that has it."""
    faults = []
    folders = sorted({path.parent for path in locales.glob("*/*.ftl")})
    languages = {folder.name: _read_language(folder, faults) for folder in folders}
    source = Source(source_paths)
    faults += _against_source(languages, source)
    for language, messages in languages.items():
        if language != "en":
            faults += _against_english(language, messages, languages["en"], source)
    return faults
