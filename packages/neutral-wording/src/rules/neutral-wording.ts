import { code, defineRule, matchesGlob, option } from "@internal/rule-kit";
import { Declarations } from "../peers/declared.ts";
import { endorsementsIn } from "../peers/endorsement.ts";
import { oneSidedParts } from "../peers/overview.ts";
import { type Mention, PeerSet, peerSetFields } from "../peers/peer-set.ts";
import { isProject, projectNames } from "../project.ts";
import { spanIn } from "../prose/sentence.ts";

const compared = (...members: (string | string[])[]) => ({ members, topics: [], onlyWhereCompared: true });

const COMMON_PEERS = {
  clouds: compared(
    ["AWS", "Amazon Web Services"],
    ["Azure", "Microsoft Azure"],
    ["Google Cloud", "Google Cloud Platform", "GCP"],
  ),
  "model vendors": compared("OpenAI", "Anthropic", "Gemini", "Mistral", "Cohere"),
};

const PRESENTED_AS = { ranks: "recommended", advises: "recommended", defaults: "default", requires: "only" };

export const neutralWording = defineRule({
  name: "neutral-wording",
  tags: ["wording"],
  description: "Peers are treated alike",
  options: {
    peers: option.named(
      "The sets of products to treat alike, by a plural name.",
      option.object(peerSetFields),
      COMMON_PEERS,
    ),
    generalPages: option.strings("Globs of the pages whose overviews and tables speak for the whole project.", [
      "*.md",
      "{doc,docs}/**",
    ]),
  },
  check({ page, repo, options, report, note }) {
    for (const [name, given] of Object.entries(options.peers)) {
      const set = PeerSet.of(given);
      const mentions = set.mentionsOn(page);
      if (new Set(mentions.map(({ peer }) => peer)).size < (given.onlyWhereCompared ? 2 : 1)) continue;
      // A project is not neutral about itself.
      if (given.members.flat().some((spelling) => isProject(repo, spelling))) continue;

      const topics = [...given.topics, ...projectNames(repo)];
      const declared = new Declarations(page, set);
      const reported = new Set<unknown>();
      const suchAs = ({ peer }: Mention) => `"${name} such as ${firstOf([peer, ...set.peers])}"`;

      for (const endorsement of endorsementsIn(mentions, topics)) {
        const { mention, claim, hedge } = endorsement;
        const at = spanIn(mention.sentence, mention);
        const fault = `${code(mention.peer)} is presented as the ${PRESENTED_AS[claim]} choice`;
        const excuse = hedge ?? declared.excuse(endorsement);
        if (excuse) note(at, "checked", `${code(mention.peer)} is not endorsed: ${excuse}`);
        else {
          reported.add(mention.sentence.passage.section);
          report(at, `${fault}; name it as one among its peers, as in ${suchAs(mention)}`, { subject: fault });
        }
      }

      if (!page.located || !matchesGlob(page.path, options.generalPages)) continue;
      for (const { kind, mention } of oneSidedParts(page, mentions, topics)) {
        const { section } = mention.sentence.passage;
        if (reported.has(section) || !declared.isGeneral(section)) continue;
        const fault = `This ${kind} explains its subject through ${code(mention.peer)} alone`;
        const advice = `describe it in general terms and then name ${suchAs(mention)}, or name the peer in the heading`;
        report(spanIn(mention.sentence, mention), `${fault}; ${advice}`, { subject: fault });
      }
    }
  },
});

function firstOf(peers: readonly string[]): string {
  const shown = [...new Set(peers)].slice(0, 3);
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" or ");
}
