/**
 * A tree of steps, in the form in which it is stored: `0:3a,45 5h,67;2:14`. Semicolons part its
 * lines. Each says how many steps it shares with the one before, and then gives the rest.
 */
export type Tree = string;

/** One line of steps: `3a,45 5h,67`. Commas part the steps, and spaces the moves of a step. */
export type LineText = string;

export interface Branch {
  readonly shared: number;
  readonly steps: readonly string[];
}

type Node = Map<string, Node>;

export function treeOf(line: LineText): Tree {
  return line && `0:${line}`;
}

export function branchesOf(tree: Tree): Branch[] {
  return (tree ? tree.split(';') : []).map((branch) => {
    const [, shared, steps = ''] = /^(\d+):(.*)$/s.exec(branch) ?? [];
    return { shared: Number(shared), steps: steps.split(',') };
  });
}

/** Whether `line` is `start`, or goes on from it. */
export function goesThrough(line: LineText, start: LineText): boolean {
  return start === '' || `${line},`.startsWith(`${start},`);
}

function graft(root: Node, tree: Tree): void {
  const path = [root];
  for (const { shared, steps } of branchesOf(tree)) {
    path.length = shared + 1;
    for (const step of steps) {
      const parent = path[path.length - 1];
      const node: Node = parent.get(step) ?? new Map();
      parent.set(step, node);
      path.push(node);
    }
  }
}

/** Every step of the trees, once and in sorted order, so that equal trees are equal texts. */
export function union(...trees: Tree[]): Tree {
  const root: Node = new Map();
  for (const tree of trees) graft(root, tree);

  let text = '';
  let length = -1;
  // A stack, as a long game is deeper than recursion can go.
  const stack: [step: string, node: Node, depth: number][] = [['', root, -1]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [step, node, depth] = next;
    if (depth >= 0) {
      text += depth === length ? `,${step}` : `;${depth}:${step}`;
      length = depth + 1;
    }
    for (const [step, child] of [...node].sort(([a], [b]) => (a < b ? 1 : -1))) {
      stack.push([step, child, depth + 1]);
    }
  }
  return text.slice(1);
}
