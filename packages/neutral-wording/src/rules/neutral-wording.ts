import { code, defineRule, type Heading, matchesGlob, option, PROSE_FORMATS } from "@internal/rule-kit";
import { Declarations } from "../peers/declared.ts";
import { endorsementsIn } from "../peers/endorsement.ts";
import { oneSidedParts } from "../peers/overview.ts";
import { type Mention, type PeerSet, peerSetFields, peersOn } from "../peers/peer-set.ts";
import { isProject, projectNames, unreadManifest } from "../project.ts";
import { spanIn } from "../prose/sentence.ts";
import { ACTS } from "../stance/act.ts";

/** Each takes about a millisecond to read. */
const MOST_MENTIONS = 2000;

export const neutralWording = defineRule({
  name: "neutral-wording",
  tags: ["wording"],
  formats: PROSE_FORMATS,
  description: "Peers are treated alike",
  options: {
    peers: option.named("The sets of products to treat alike, by a plural name.", option.object(peerSetFields)),
    generalPages: option.strings("Globs of the pages whose overviews and tables speak for the whole project.", [
      "*.md",
      "{doc,docs}/**",
    ]),
  },
  check({ page, repo, options, report, note }) {
    for (const { set, mentions } of peersOn(page, options.peers)) {
      // A project is not neutral about itself.
      if (set.spellings.some((spelling) => isProject(repo, spelling))) continue;
      const unread = unreadManifest(repo);
      if (unread) {
        for (const mention of mentions)
          note(
            spanIn(mention.sentence, mention),
            "unknown",
            `${code(mention.peer)} may be this project: ${code(unread)} cannot be read`,
          );
        continue;
      }
      const beyond = mentions[MOST_MENTIONS];
      if (beyond) {
        const message = `Not checked: the page names ${code(set.name)} more than ${MOST_MENTIONS} times`;
        report(spanIn(beyond.sentence, beyond), message, {
          fault: "too many mentions",
          subject: set.name,
          notChecked: true,
        });
        continue;
      }
      const topics = [...set.topics, ...projectNames(repo)];
      const declared = new Declarations(page, set);
      const reported = new Set<Heading | undefined>();

      for (const endorsement of endorsementsIn(mentions, topics)) {
        const { mention, act, hedge } = endorsement;
        const at = spanIn(mention.sentence, mention);
        const fault = ACTS[act](code(mention.peer));
        const excuse = hedge ?? declared.excuse(endorsement);
        if (excuse) note(at, "checked", `${code(mention.peer)} is not endorsed: ${excuse}`);
        else {
          reported.add(mention.sentence.passage.section);
          report(at, `${fault}; name it as one among its peers, as in ${suchAs(set, mention)}`, {
            fault: "favoured over its peers",
            subject: mention.peer,
          });
        }
      }

      if (!page.located || !matchesGlob(page.path, options.generalPages)) continue;
      const isOpen = (section: Heading | undefined) => !reported.has(section) && declared.isGeneral(section);
      for (const { kind, mention } of oneSidedParts(page, mentions, topics, isOpen)) {
        const fault = `This ${kind} explains its subject through ${code(mention.peer)} alone`;
        const advice = `describe it in general terms and then name ${suchAs(set, mention)}, or name the peer in the heading`;
        report(spanIn(mention.sentence, mention), `${fault}; ${advice}`, {
          fault: "explained through one peer",
          subject: `${mention.peer} ${kind}`,
        });
      }
    }
  },
});

function suchAs({ name, peers }: PeerSet, { peer }: Mention): string {
  const shown = [...new Set([peer, ...peers])].slice(0, 3);
  const phrase = `${name} such as ${[shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" or ")}`;
  return `"${phrase.replace(/\s+/g, " ")}"`;
}
