import fc from "fast-check";
import { expect, test } from "vitest";
import { constantIn, docstringsIn, nodesIn, parseExpression, parsePython } from "../src/index.ts";

const VALID = [
  "x = y = a if b else lambda c, /, d=1, *e, f, **g: (yield from c)",
  "a[1:2, ::3, *b] @= not -c ** -d is not e not in f",
  "with (open(a) as b, c): pass\nwith (a, b) as c, d: pass",
  "async def f[T: int, *Ts, **P](x: T, *args: *Ts) -> None:\n\tasync for a, *b in c: await d",
  "try:\n  pass\nexcept* A, B:\n  raise C from d\nelse:\n  pass\nfinally:\n  del a, b",
  "match = 1\nmatch(x)\nmatch x:\n  case {'a': [1, *r]} if r: pass\n  case _:\n    pass",
  "type Pair[T] = tuple[T, T]\ntype(x)",
  "from ...a.b import (c as d, e,)\nfrom . import *\nimport a.b as c, d",
  "s = rb'\\' a' b'b' \\\n  b'''c\nd'''\nt = f\"{a!r:>{w}} {{x}} {d[\"k\"]} {b=} {c != 1} \\N{EM DASH}\"",
  "größe = 0x_ff + 1_0.5e-3j + .5; 名前 = {**a, 'b': 1}, {c for c in d if (e := c)}",
  "@a.b(c)\nclass A(B, metaclass=M): x: int = 1",
];

test.each(VALID)("valid Python has no fault: %j", (text) => {
  expect(parsePython(text)).toMatchObject({ faults: [], elisions: [] });
});

test.each([
  ["f(a=1, 2)", "2", "a positional argument follows a keyword argument"],
  ["f(a=1, a=2)", "a", "the keyword `a` is given twice"],
  ["f() = 3", "f()", "this cannot be assigned to"],
  ["def f(a=1, b): pass", "b", "a parameter without a default follows one with a default"],
  ["x = [1, 2)", ")", "`)` does not match `[`"],
  ["x = 'a\ny = 1", "'a", "this string is never closed"],
  ["try:\n  a\nb", "try", "this `try` has no `except` or `finally`"],
  ["if a:\n    b\n  c", "", "this line's indentation matches no line above it"],
  ["x =\u00a01", "\u00a0", "the character U+00A0 cannot stand outside a string"],
  ["x = {'a': 1, 'b'}", "'b'", "this key has no value"],
])("%j has a fault", (text, marked, message) => {
  const [fault] = parsePython(text).faults;
  expect([text.slice(fault.start, fault.end), fault.message]).toEqual([marked, message]);
});

test.each(["<host:port>", "<key=value>", "<a!b>"])("the placeholder %s may fill a field of an f-string", (written) => {
  const { body, faults } = parsePython(`url = f"{${written}}"\nnext = 1\n`);
  expect([body.map(({ kind }) => kind), faults]).toEqual([["assign", "assign"], []]);
  expect(body[0].value.parts.at(1).kind).toBe("ellipsis");
});

test("the statements around a broken one are kept", () => {
  const { body } = parsePython("a = 1\nif b c:\n    d = 2\ndef e():\n    f g\n    h = 3\n");
  expect(body.map(({ kind }) => kind)).toEqual(["assign", "broken", "def"]);
  expect(body[2].body.map(({ kind }) => kind)).toEqual(["broken", "assign"]);
});

test.each([...VALID, "a = '''\\nb''' # (\n# c\nd = [\n1]"])(
  "a body that is skipped reads the same when asked for: %j",
  (text) => {
    const indented = text.replaceAll("\n", "\n        ");
    const module = `class A:\n    async def f(self):\n        ${indented}\n\n    def g(self): pass\nx = 1\n`;
    const [skipped, whole] = [true, false].map((skips) => parsePython(module, skips));
    expect(skipped.faults).toEqual([]);
    expect(skipped.body[0].body[0].constructor).not.toBe(Object);
    expect(nodesIn(skipped.body, "name")).toEqual(nodesIn(whole.body, "name"));
  },
);

test("operators bind as in Python", () => {
  const show = (node) =>
    node.id ?? `(${node.operands?.map(show).join(` ${node.operators[0]} `) ?? `${node.operator} ${show(node.value)}`})`;
  expect(show(parseExpression("a or not b < c | d + e * -f ** g and h"))).toBe(
    "(a or ((not (b < (c | (d + (e * (- (f ** g))))))) and h))",
  );
});

test("constants are read through names, and not where they change or depend on themselves", () => {
  const { body } = parsePython('A = ["x"]\nB = {"k": [*A, "y" + f"{C}"]}\nC = "z"\nD = []\nD.append(1)\nE = E + 1\n');
  const read = (text) => constantIn(body, parseExpression(text));
  expect(["B['k']", "'k' in B", "D", "E"].map(read)).toEqual([["x", "yz"], true, undefined, undefined]);
});

test("no damage to a program makes the parser throw, hang or point outside the text", () => {
  const pieces = fc.constantFrom(
    ..."()[]{}:,'\"\\#\n\t@*=<>…",
    "    ",
    "...",
    "f'{",
    "'''",
    "def ",
    "match ",
    "case ",
    "else",
    "lambda",
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(4), pieces), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom(...VALID), damage, (program, edits) => {
    const text = edits.reduce(
      (at, [place, cut, piece]) => at.slice(0, place % at.length) + piece + at.slice((place % at.length) + cut),
      program,
    );
    const { body, faults } = parsePython(text);
    const strays = [...faults, ...nodesIn(body, "name")].filter(
      ({ start, end }) => start < 0 || start > end || end > text.length,
    );
    expect(strays).toEqual([]);
  });
  fc.assert(property, { seed: 11, numRuns: 3000 });
});

test("no row of tokens makes the parser throw, whether or not it skips the bodies of functions", () => {
  const words =
    "a 1 1. def class if elif else for in while try except* finally with as match case lambda async await yield from import global del assert raise return type not is ( ) [ ] { } , : ; . ... = := -> * ** / @ | < > ! ' \" ''' f' f\" t' rb' \\ \\N{ # é 😀 \0 \f";
  const piece = fc.constantFrom(
    ...words.split(" "),
    ...words.split(" ").map((word) => `${word} `),
    "<a:b>",
    "}'",
    "\n",
    "\n ",
    "\n\t",
    ":\n  ",
  );
  const starts = fc.constantFrom("", "def f():\n  ", "class A:\n  ", "match a:\n  case ", "x = f'{", '"""');
  const property = fc.property(
    starts,
    fc.array(piece, { maxLength: 25, size: "max" }),
    fc.boolean(),
    (start, pieces, skips) => {
      const text = start + pieces.join("");
      const { body, faults } = parsePython(text, skips);
      const docstrings = docstringsIn(text, () => true).map(({ starts, ends }) => ({
        start: starts[0] ?? 0,
        end: ends.at(-1) ?? 0,
      }));
      const isStray = ({ start, end }) => !(start >= 0 && start <= end && end <= text.length);
      expect([...faults, ...nodesIn(body, "name"), ...docstrings].filter(isStray)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 12, numRuns: 4000 });
});
