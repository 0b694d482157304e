import { cite, code, defineRule, listOf, option, PROSE_FORMATS, type Repo } from "@internal/rule-kit";
import { isProject } from "../project.ts";
import { quotedPassages, whyPast } from "../prose/genre.ts";
import { pathProof } from "../status/named-path.ts";
import { type Pledge, pledgesOn } from "../status/pledge.ts";
import { type Proof, proofOf, shippedFields } from "../status/shipped.ts";
import { namesIn } from "../status/subject.ts";

const README_INTEGRATIONS = {
  integrations: {
    page: "README.md",
    section: "Integrations",
    include: ["*.md", "{doc,docs}/**"],
    names: [],
    nouns: [],
    path: undefined,
  },
};

export const staleStatus = defineRule({
  name: "stale-status",
  tags: ["wording"],
  formats: PROSE_FORMATS,
  description: "What has shipped is not called planned",
  options: {
    shipped: option.named(
      "The evidence of what has shipped, by any name.",
      option.object(shippedFields),
      README_INTEGRATIONS,
    ),
  },
  check({ page, repo, options, report, note }) {
    const pledges = pledgesOn(page);
    if (pledges.length === 0) return;
    const quoted = quotedPassages(page);
    const lists = Object.values(options.shipped);

    for (const pledge of pledges) {
      const { at, status, passage, subject } = pledge;
      if (quoted.has(passage) || whyPast(page, passage.section) || !isOwnPledge(pledge, repo)) continue;
      const proofs = namesIn(subject).flatMap(
        (named) =>
          lists.map((list) => proofOf(named, pledge, list, page, repo)).find(Boolean) ??
          pathProof(named, pledge, page, repo) ??
          [],
      );
      if (proofs.length === 0) note(at, "unknown", `Nothing shows that ${code(subject.trim())} has shipped`);
      else {
        const message = `${code(status)} is out of date: ${listOf(proofs.map(describe))} ${proofs.length > 1 ? "have" : "has"} shipped`;
        const names = proofs.map(({ name }) => name).join(", ");
        report(at, message, { fault: "shipped but called planned", subject: names });
      }
    }
  },
});

const THE_PROJECT = /^(?:we|(?:the|this) (?:project|library|package|framework))(?: still| currently)?$/i;

/** That another product "does not yet support" something is not ours to judge. */
const isOwnPledge = ({ owner }: Pledge, repo: Repo) =>
  owner === undefined || THE_PROJECT.test(owner) || isProject(repo, owner);

const describe = ({ name, source }: Proof) =>
  `${code(name)} ${source ? cite(source) : "(listed in the `shipped` option)"}`;
