// node mutate.js EVERY [CHECKPOINT...]: changes each solution mechanically, and has the course tool judge every
// EVERYth mutant. One that passes without a note must be in survivors.txt, and one that is in there must pass.
"use strict";
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { mutantsOf } = require("./mutations.js");

const kit = process.env.COURSE_KIT;
const built = path.resolve(process.env.COURSE_BUILT);
const [every, ...wanted] = process.argv.slice(2);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "mutants-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

function run(program, args, env = {}) {
  return spawnSync(program, args, { encoding: "utf8", env: { ...process.env, ...env } });
}

function course(args, env) {
  return run(path.join(built, "course"), args, { COURSE_BUILT: scratch, ...env });
}

/** Builds the solutions once. A mutant is then judged as a course of one checkpoint, with the others in its library. */
function prepare() {
  fs.symlinkSync(path.join(built, "suites"), path.join(scratch, "suites"));
  fs.copyFileSync(path.join(built, "kit.a"), path.join(scratch, "kit.a"));
  fs.mkdirSync(path.join(scratch, "work"));
  const proof = course(["check", path.join(kit, "solutions")], { COURSE_SCRATCH: "solutions" });
  if (proof.status !== 0) throw new Error(proof.stdout + proof.stderr);
}

function judgeOf(id, track) {
  const needs = course(["list"], { STEP: id }).stdout.trim().split("\n").slice(0, -1);
  const objects = needs.map((line) => path.join(scratch, "solutions", `${line.split(" ")[0]}.o`));
  const manifest = path.join(scratch, "one.ini");
  fs.writeFileSync(manifest, `version = 1\n[${id}]\ntrack = ${track}\ntitle = Mutant\npoints = 1\n`);
  const env = { MANIFEST: manifest, COURSE_LINK: [process.env.COURSE_LINK, ...objects].join(" ") };
  return (text) => {
    const file = path.join(scratch, "work", `${id}.c`);
    fs.writeFileSync(file, text);
    const { status, stdout, stderr } = course(["check", path.dirname(file)], env);
    fs.rmSync(file);
    if (status !== 0 && status !== 1) throw new Error(stderr);
    if (status === 0) return stdout.includes("Note:") ? "noted" : "survived";
    return /^ {2}(compile|link)-error/m.test(stdout) ? "invalid" : "killed";
  };
}

const survivors = fs.readFileSync(path.join(__dirname, "survivors.txt"), "utf8").split("\n");
const listed = new Set(survivors.filter((line) => line && !line.startsWith("#")));
const counts = { killed: 0, noted: 0, survived: 0, invalid: 0 };
const complaints = [];
let number = 0;

function mutate(id, track) {
  const source = fs.readFileSync(path.join(kit, "solutions", `${id}.c`), "utf8");
  const judge = judgeOf(id, track);
  if (judge(source) !== "survived") throw new Error(`the solution of ${id} does not pass by itself`);
  const mutants = mutantsOf(source, track).map(({ text, line }) => ({ text, name: `${id}: ${line}` }));
  const doubted = new Set([...listed].filter((name) => name.startsWith(`${id}: `)));
  const confirmed = new Set(); // one line can be the name of several mutants
  for (const { text, name } of mutants) {
    const verdict = number++ % Number(every) === 0 ? judge(text) : null;
    if (verdict) counts[verdict]++;
    if (verdict === "survived" && !listed.has(name)) complaints.push(`survives: ${name}`);
    if (!verdict || verdict === "survived") confirmed.add(name);
  }
  for (const name of doubted) if (!confirmed.has(name)) complaints.push(`is listed, and does not survive: ${name}`);
}

prepare();
for (const line of course(["list"]).stdout.trim().split("\n")) {
  const [id, track] = line.split(" ");
  if (wanted.length === 0 || wanted.some((step) => id.startsWith(step))) mutate(id, track);
}
for (const complaint of complaints) console.error(complaint);
console.log(
  `course: of ${counts.killed + counts.noted + counts.survived} mutants that compile, ${counts.killed} fail, ` +
    `${counts.noted} get a note and ${counts.survived} survive.`,
);
process.exitCode = complaints.length > 0 ? 1 : 0;
