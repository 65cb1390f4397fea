// Plays the games, away from the page. It is sent the engine first, and then each new list of the
// questions that the screen shows. It asks each at one effort after another, and reports each answer.

import { startEngine } from "./engine.js";

const TURNS_AT_A_TIME = 1000; // after which it looks for a newer list

/** @type {Job[]} */
let jobs = [];
/** @type {Awaited<ReturnType<typeof startEngine>> | undefined} */
let askEngine;
let isDue = false;
const later = new MessageChannel(); // which is quicker than a timer

function goOn() {
  if (!isDue) later.port2.postMessage(null);
  isDue = true;
}

later.port1.onmessage = () => {
  isDue = false;
  const open = jobs.filter(({ step, steps }) => step < steps.length);
  if (!askEngine || !open.length) return;
  const job = open.reduce((first, other) => (other.step < first.step ? other : first));
  const { key, step, steps } = job,
    is_last = step === steps.length - 1;
  const found = askEngine(job.question, { ...steps[step], is_last, turns: TURNS_AT_A_TIME });
  if (found) {
    const isOver = found.flaw || (job.question.entries && found.stop >= found.count);
    job.step = isOver ? steps.length : step + 1;
    postMessage({ key, found, step: job.step, effort: steps[step].options });
  }
  goOn();
};

onmessage = async ({ data }) => {
  if (Array.isArray(data)) jobs = data;
  else askEngine = await startEngine(data.shared, data.module, data.parcel);
  goOn();
};
