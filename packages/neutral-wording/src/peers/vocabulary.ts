/** A pattern for any one of these comma-separated patterns. */
export const anyOf = (list: string): string => `(?:${list.trim().split(/,\s+/).join("|")})`;

/** What a peer is called. */
export const ROLE = anyOf(`
  frameworks?, library, libraries, tools?, toolkit, tooling, trainers?, backends?, providers?, vendors?, clouds?,
  platforms?, services?, engines?, managers?, installers?, packages?, stack, runtimes?, hosts?, targets?, databases?,
  integrations?, options?, choices?, picks?, ways?, approach, method, path, route, solution, place, one, alternative`);

/** The jobs that peers commonly do. A set's `topics` add to them. */
export const JOB = anyOf(`
  TOPIC, (?:post-?)?train(?:s|ed|ing)?, fine-?tun(?:e|ed|ing), rl, reinforcement learning, deploy(?:ed|ing|ments?)?,
  host(?:ed|ing)?, install(?:ed|ing|ation)?, run(?:s|ning)?, serv(?:e|ed|ing), inference, manag(?:e|ed|ing),
  build(?:ing)?, develop(?:ing|ment)?, set up, setup`);

/** Words that narrow nothing: what is said in them alone is said of the whole project. */
const GENERAL_WORD = anyOf(`
  ${JOB}, ${ROLE}, a, an, the, any, all, every, each, your, our, its, their, own, this, these, those, it, them, we, you,
  i, anyone, everyone, anything, who, that, to, for, in, on, of, with, against, at, from, and, or, by, as, order, is,
  are, be, been, will, would, can, do, doing, done, have, has, want, wants, wish, plan, like, need, get, getting, start,
  started, starting, begin, use, using, used, work, works, function, first, here, now, new, unsure, doubt, ready, able,
  going, before, when, if, so, note, important, tip, warning, please, remember, however, moment, present, time, being,
  projects?, repo, repository, software, apps?, applications?, servers?, clusters?, production, environments?, envs?,
  agents?, models?, llms?, language, policy, policies, jobs?, loops?, workloads?, dependencies, users?, contributors?,
  developers?, beginners?, people, most, custom, should, contribute, there, guide, core, key, main, basic`);

const GENERAL_WORDS = new RegExp(`(?<!\\S)${GENERAL_WORD}(?!\\S)`, "g");

/** Whether part of a gist speaks of the job as a whole, and not of one feature or situation. */
export const isGeneral = (words: string): boolean => !/[\p{L}\p{N}]/u.test(words.replace(GENERAL_WORDS, ""));
