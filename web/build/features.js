// Finds the features that code uses, under their names in @mdn/browser-compat-data.
import { dirname } from "node:path";
import { parse } from "acorn";
import postcss from "postcss";
import ts from "typescript";

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const unprefixed = (name) => name.replace(/^-\w+-/, "");

/** Where the data keeps each CSS function: `min` is `css.types.min`, but `color-mix` is `css.types.color.color-mix`. */
function cssFunctions(data) {
  const types = Object.keys(data.css.types);
  const nested = types.flatMap((type) => Object.keys(data.css.types[type]).map((name) => [name, `${type}.${name}`]));
  const isFunction = ([, path]) => /^(color|gradient|image|easing-function|transform-function)\./.test(path);
  return new Map([...nested.filter(isFunction), ...types.map((type) => [type, type])]);
}

function* declarationFeatures({ prop, value }, functions) {
  const plain = value.replace(/url\(.*?\)|".*?"|--[\w-]+/g, "");
  yield `css.properties.${prop}`;
  for (const word of found(plain, /(?<![\w#.-])([a-z][a-z-]*)(?![\w(-])/g)) yield `css.properties.${prop}.${word}`;
  for (const name of found(plain, /([a-z][a-z-]*)\(/g)) yield `css.types.${functions.get(name)}`;
  for (const unit of found(plain, /(?<![\w#])[\d.]+([a-z]+)\b/g)) {
    const size = { d: "dynamic", s: "small", l: "large" }[/^([dsl])v/.exec(unit)?.[1]];
    const family = size ? `viewport_percentage_units_${size}` : unit.startsWith("cq") && "container_query_length_units";
    yield `css.types.length.${family || unit}`;
  }
}

function* nodeFeatures(node, functions) {
  if (node.type === "decl") yield* declarationFeatures(node, functions);
  if (node.type === "rule") {
    for (const name of found(node.selector, /:([a-z][\w-]*)/g)) yield `css.selectors.${name}`;
    if (node.parent.type === "rule") yield "css.selectors.nesting";
    if (/:not\([^()]*[, >]/.test(node.selector)) yield "css.selectors.not.selector_list";
  }
  if (node.type === "atrule") {
    yield `css.at-rules.${node.name}`;
    for (const name of found(node.params, /\((?:min-|max-)?([a-z-]+)/g)) yield `css.at-rules.${node.name}.${name}`;
    if (/[<>]/.test(node.params)) yield `css.at-rules.${node.name}.range_syntax`;
  }
}

export function cssUses(where, text, data) {
  const [uses, functions] = [[], cssFunctions(data)];
  const isAsked = (node) => node && (node.name === "supports" || isAsked(node.parent));
  postcss.parse(text).walk((node) => {
    if (isAsked(node)) return;
    const twins = node.parent.nodes.filter(({ prop }) => prop && prop !== node.prop && unprefixed(prop) === node.prop);
    const prefixes = twins.map(({ prop }) => prop.replace(node.prop, ""));
    for (const feature of nodeFeatures(node, functions)) uses.push({ where, feature, prefixes });
  });
  return uses;
}

const OPERATORS = {
  "??": "nullish_coalescing",
  "??=": "nullish_coalescing_assignment",
  "||=": "logical_or_assignment",
  "&&=": "logical_and_assignment",
};
const SYNTAX = {
  ChainExpression: "operators.optional_chaining",
  PropertyDefinition: "classes.public_class_fields",
  PrivateIdentifier: "classes.private_class_fields",
  StaticBlock: "classes.static.initialization_blocks",
};

function* syntaxFeatures(node, inFunction) {
  if (node.type in SYNTAX) yield SYNTAX[node.type];
  if (node.operator in OPERATORS) yield `operators.${OPERATORS[node.operator]}`;
  if (node.type === "AwaitExpression" && !inFunction) yield "operators.await.top_level";
  // The build turns a pattern that is too new into a call, which only puts the error off.
  const [first] = node.callee?.name === "RegExp" ? node.arguments : [];
  const pattern = node.regex?.pattern ?? first?.value ?? first?.quasis?.[0].value.raw ?? "";
  if (/\(\?<[=!]/.test(pattern)) yield "regular_expressions.lookbehind_assertion";
  for (const child of Object.values(node).flat())
    if (child?.type) yield* syntaxFeatures(child, inFunction || node.type.includes("Function"));
}

/** Built code has no types, but these names can mean only one thing, in a library as in our own code. */
const PLAIN_CALLS =
  /\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|replaceAll)\(|Object\.(hasOwn|groupBy)\(/g;

export function* scriptUses(where, text) {
  for (const feature of syntaxFeatures(parse(text, { ecmaVersion: "latest", sourceType: "module" }), false))
    yield { where, feature: `javascript.${feature}` };
  for (const [, method, ofObject] of text.matchAll(PLAIN_CALLS)) {
    const owner = ofObject ? "Object" : method === "replaceAll" ? "String" : "Array";
    yield { where, feature: `javascript.builtins.${owner}.${method ?? ofObject}` };
  }
}

/** `a?.b`, `a?.()` and `typeof a` are safe without `a`. */
function isAskedFor(node) {
  const use = node.parent.name === node ? node.parent : node;
  return ts.isTypeOfExpression(use.parent) || (use.parent.expression === use && use.parent.questionDotToken);
}

/** The names that the data may have for the owner of a member: its type, that type's bases and what declares it. */
function* owners(type, declaration, checker) {
  const names = (each) => [each.symbol?.name, ...(each.getBaseTypes() ?? []).flatMap(names)];
  const own = type ? names(checker.getApparentType(type.getNonNullableType())) : [];
  const holder = ts.findAncestor(declaration.parent, (node) => node.name && !ts.isVariableDeclarationList(node));
  for (const name of [holder?.name.text, ...own]) if (name) yield name.replace(/^Readonly|Constructor$/, "");
}

function apiFeature(node, checker, program, data) {
  const { parent } = node;
  const isTakenOut = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const type = (isMember || isTakenOut) && checker.getTypeAtLocation(isMember ? parent.expression : parent.parent);
  const symbol = isTakenOut ? type.getProperty(node.text) : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!declaration) return;
  const name = node.text;
  const paths = type
    ? [...owners(type, declaration, checker)].flatMap((owner) => [
        ["javascript", "builtins", owner, name],
        ["javascript", "builtins", "Intl", owner, name],
        ["api", owner, name],
        ["api", owner, `${name}_static`],
      ])
    : [
        ["javascript", "builtins", name],
        ["api", name],
        ["api", "Window", name],
      ];
  return paths.find((path) => path.reduce((each, key) => each?.[key], data)?.__compat)?.join(".");
}

/** By their types, since only those tell `array.at` from `place.at`. */
export function sourceUses(files, settings, data) {
  const { config } = ts.readConfigFile(settings, ts.sys.readFile);
  const program = ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, dirname(settings)).options);
  const [checker, uses] = [program.getTypeChecker(), []];
  for (const file of files) {
    const visit = (node) => {
      if (ts.isTypeNode(node)) return;
      const feature = ts.isIdentifier(node) && !isAskedFor(node) && apiFeature(node, checker, program, data);
      if (feature) uses.push({ where: file, feature });
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return uses;
}
