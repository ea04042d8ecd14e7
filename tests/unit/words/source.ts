/** Reads, from a file's syntax tree, how it uses the catalogue and what words it keeps to itself. */

import { parse } from 'svelte/compiler';
import ts from 'typescript-eslint';

const CATALOGUE = '$catalogue';
const SPOKEN = /^(aria-(label|description|roledescription|valuetext)|title|placeholder|alt|label)$/;

/** A single letter is a key or a rank, and no word. */
const WORD = /\p{L}{2}/u;

/** Every node of a tree, each with the nodes above it, the nearest first. */
function* walk(node, above = []) {
  if (typeof node !== 'object' || node === null) return;
  const isNode = typeof node.type === 'string';
  if (isNode) yield { node, above };
  const next = isNode ? [node, ...above] : above;
  for (const [key, child] of Object.entries(node)) {
    if (key !== 'parent' && key !== 'tokens') yield* walk(child, next);
  }
}

const nameOf = (key, computed) => (key.type === 'Literal' ? key.value : computed ? null : key.name);

/** The names that a call passes, or null where only running it could tell. */
function passedBy({ arguments: [params] }) {
  if (!params) return [];
  if (params.type !== 'ObjectExpression') return null;
  const names = params.properties.map(({ key, computed }) => (key ? nameOf(key, computed) : null));
  return names.includes(null) ? null : names;
}

/** Follows `t.a.b.c` outward from its `t`, for as long as the keys are written out. */
function referenceAt(node, above) {
  const path = [];
  for (const parent of above) {
    if (parent.callee === node) return { key: path.join('.'), passed: passedBy(parent) };
    const key = parent.object === node ? nameOf(parent.property, parent.computed) : null;
    if (key === null) break;
    path.push(key);
    node = parent;
  }
  return { key: path.join('.'), passed: null };
}

/** The strings that an expression can show, but not those that it only compares or passes on. */
function shownBy(node) {
  switch (node.type) {
    case 'Text':
      return [node.data];
    case 'ExpressionTag':
    case 'HtmlTag':
      return shownBy(node.expression);
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return [
        ...node.quasis.map(({ value }) => value.cooked),
        ...node.expressions.flatMap(shownBy),
      ];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(shownBy);
    case 'LogicalExpression':
    case 'BinaryExpression':
      return /^(\+|&&|\|\||\?\?)$/.test(node.operator)
        ? [node.left, node.right].flatMap(shownBy)
        : [];
    default:
      return [];
  }
}

function isShown([parent, element]) {
  if (parent?.type === 'Attribute') return SPOKEN.test(parent.name);
  return parent?.type === 'Fragment' && !['script', 'style'].includes(element.name);
}

export function readSource(file: string, text: string) {
  const tree = file.endsWith('.svelte')
    ? parse(text, { modern: true })
    : ts.parser.parseForESLint(text, { filePath: file, range: true }).ast;
  const nodes = [...walk(tree)];
  const at = (node) => `${file}:${text.slice(0, node.start ?? node.range[0]).split('\n').length}`;

  const imports = nodes.map(({ node }) => node).filter(({ source }) => source?.value === CATALOGUE);
  const namespaces = imports
    .flatMap(({ specifiers }) => specifiers ?? [])
    .filter(({ type }) => type === 'ImportNamespaceSpecifier')
    .map(({ local }) => local.name);

  const references = nodes
    .filter(({ node }) => node.type === 'Identifier' && namespaces.includes(node.name))
    .map(({ node, above }) => ({ at: at(node), ...referenceAt(node, above) }))
    .filter(({ key }) => key !== '');

  const words = nodes
    .filter(({ above }) => isShown(above))
    .flatMap(({ node }) =>
      shownBy(node)
        .filter((shown) => WORD.test(shown))
        .map((shown) => `${at(node)}: ${shown.trim().replace(/\s+/g, ' ')}`),
    );

  return { file, importsCatalogue: imports.length > 0, references, words };
}
