// The game's own compiled code, and the passing of values to and from its one record. The page has
// one engine for what takes no time, and the worker has another. ../engine/desk.py has the fields.

const PAGE = 65536; // bytes of memory
const DESK = 32 * PAGE; // where the record starts. The stack grows down from the words before it
const SCRIBBLE = DESK - 64;

/** @param {DataView} memory @param {number} at @param {Kind} kind @param {any} value */
function write(memory, at, kind, value) {
  if (kind === "i8") memory.setBigInt64(at, BigInt(value), true);
  else if (typeof kind === "string") memory.setInt8(at, Number(value));
  else if ("item" in kind) {
    for (let index = 0; index < Math.min(value.length, kind.length); index++) {
      write(memory, at + index * kind.size, kind.item, value[index]);
    }
  } else {
    for (const [name, [offset, own]] of Object.entries(kind.fields)) {
      if (name in value) write(memory, at + offset, own, value[name]);
    }
  }
}

/** @param {DataView} memory @param {number} at @param {Kind} kind @returns {any} */
function read(memory, at, kind) {
  if (kind === "i8") return Number(memory.getBigInt64(at, true));
  if (kind === "i4") return memory.getInt32(at, true);
  if (kind === "f8") return memory.getFloat64(at, true);
  if (kind === "f4") return memory.getFloat32(at, true);
  if (kind === "b1") return memory.getInt8(at) !== 0;
  if (typeof kind === "string") return memory.getInt8(at);
  if ("item" in kind) {
    const items = [];
    for (let index = 0; index < kind.length; index++) {
      items.push(read(memory, at + index * kind.size, kind.item));
    }
    return items;
  }
  /** @type {Record<string, any>} */
  const value = {};
  // In the order in which they lie, which has each count before its list.
  for (const [name, [offset, own]] of Object.entries(kind.fields).sort(
    (a, b) => a[1][0] - b[1][0],
  )) {
    // Only so many of these mean anything, and the rest would take long to read.
    const { count, decision_count: decisions } = value,
      length = { options: count, offers: count, answers: count, decisions, results: 0 }[name];
    const part = length === undefined ? own : { .../** @type {Row} */ (own), length };
    value[name] = read(memory, at + offset, part);
  }
  return value;
}

/** @param {Shared} shared @param {WebAssembly.Module} module @param {ArrayBuffer} parcel */
export async function startEngine(shared, module, parcel) {
  const linear = new WebAssembly.Memory({ initial: Math.ceil((DESK + shared.size) / PAGE) });
  const env = {
    __linear_memory: linear,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, SCRIBBLE),
    __indirect_function_table: new WebAssembly.Table({ initial: 1, element: "anyfunc" }),
    exp: Math.exp,
  };
  const { exports } = await WebAssembly.instantiate(module, { env });
  const answer = /** @type {(...addresses: number[]) => number} */ (exports.answer);
  const memory = new DataView(linear.buffer, DESK);
  const words = new Uint32Array(linear.buffer, DESK, shared.laid_size / 4);
  const [foundAt, { fields: foundFields }] = shared.found;
  let laid = "";

  /** ../memory.py makes these. @param {Span} span */
  function apply([start, length]) {
    const patch = new Uint32Array(parcel, start, length / 4),
      count = patch.length / 2;
    for (let index = 0, place = 0; index < count; index++) {
      words[(place += patch[index])] ^= patch[count + index];
    }
  }

  /** @param {Partial<Asked>} asked @returns {Found | null} null if it has paused */
  function call(asked) {
    write(memory, ...shared.asked, asked);
    const wasStopped = answer(SCRIBBLE, SCRIBBLE + 32, DESK) !== 0;
    if (memory.getInt8(foundAt + foundFields.is_paused[0])) return null;
    const found = read(memory, ...shared.found);
    const mayStop = found.flaw || asked.task === shared.Task.REPLAY;
    if (wasStopped && !mayStop) throw new Error("The engine stopped in the middle of a game.");
    return found;
  }

  /** @param {[number, Row]} field @param {number[]} span its first item, and how many */
  const items = ([at, row], [first, length]) =>
    read(memory, at + first * row.size, { ...row, length });

  /** How a game stands where its tape has stopped. */
  function lookRound() {
    const { after, rents } = /** @type {Found} */ (call({ task: shared.Task.LOOK_ROUND })),
      now = read(memory, ...shared.standing);
    const entries = items(shared.entries, [0, now.stop]);
    return { ...now, after, rents, entries, events: items(shared.events, [0, now.event_count]) };
  }

  /** With the entries themselves in place of each span. @param {boolean} hasHint */
  function readBook(hasHint) {
    const book = read(memory, ...shared.book);
    for (const each of book.decisions) {
      for (const name of ["offer", "chosen", "best"])
        each[name] = items(shared.entries, each[name]);
    }
    return { ...book, hint: hasHint ? items(shared.entries, book.hint) : [] };
  }

  /** @param {Question} question @param {Partial<Asked>} effort */
  return function ask({ record, house, asked, entries }, effort = {}) {
    const table = `${record} ${house} ${asked.position.seats}`;
    if (table !== laid) {
      if (laid) words.fill(0);
      [record, ...house].forEach(apply);
      if (house.length) {
        apply(shared.weights);
        call({ task: shared.Task.REFIT });
      }
      laid = table;
    }
    if (!entries) return call({ ...asked, ...effort });
    write(memory, ...shared.entries, entries);
    call({ ...asked, ...effort });
    return asked.task === shared.Task.REPLAY
      ? lookRound()
      : readBook(asked.task === shared.Task.HINT);
  };
}
