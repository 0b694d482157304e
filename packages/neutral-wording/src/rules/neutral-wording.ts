import {
  cite,
  code,
  defineRule,
  folderOf,
  type Heading,
  listOf,
  matchesGlob,
  option,
  PROSE_FORMATS,
  type Repo,
} from "@internal/rule-kit";
import { Declarations } from "../peers/declared.ts";
import { documented } from "../peers/documented.ts";
import { endorsementsIn } from "../peers/endorsement.ts";
import { Offers } from "../peers/overview.ts";
import { type PeerSet, peerSetFields, peersOn } from "../peers/peer-set.ts";
import { dependsOn, isProject, projectNames, unreadManifest } from "../project.ts";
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
    discoverPeers: option.boolean("Also take sets from the repo's integration pages and extras.", true),
    generalPages: option.strings("Globs of the pages whose overviews and tables speak for the whole project.", [
      "*.md",
      "{doc,docs}/**",
    ]),
  },
  check({ page, repo, options, isConfigured, report, note }) {
    for (const { set, mentions } of peersOn(page, repo, options.peers, options.discoverPeers)) {
      // A project is not neutral about itself.
      if (set.spellings.some((spelling) => isProject(repo, spelling))) continue;
      if (!isConfigured && hasChosenOne(repo, set)) continue;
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
          report(at, `${fault}; ${advice(repo, set, mention.peer)}`, {
            fault: "favoured over its peers",
            subject: mention.peer,
          });
        }
      }

      if (!page.located || !matchesGlob(page.path, options.generalPages)) continue;
      const isOpen = (section: Heading | undefined) => !reported.has(section) && declared.isGeneral(section);
      const beside = [...documented(repo, set.members).values()].filter(
        ({ path }) => page.folder && folderOf(path) === page.folder,
      );
      for (const { kind, peer, at } of new Offers(page, set, mentions, topics).oneSided(isOpen, beside.length > 1)) {
        const fault = `This ${kind} ${kind === "step" ? "leads to" : "explains its subject through"} ${code(peer)} alone`;
        report(at, `${fault}; ${advice(repo, set, peer)}`, {
          fault: "explained through one peer",
          subject: `${peer} ${kind}`,
        });
      }
    }
  },
});

/** The project requires one of the peers, and offers no other. */
function hasChosenOne(repo: Repo, set: PeerSet): boolean {
  const required = set.members.filter((names) => names.some((name) => dependsOn(repo, name))).map(([name]) => name);
  return required.length === 1 && [...documented(repo, set.members).keys()].every((name) => name === required[0]);
}

/** Names the peers that are left out, with the places where the repo has them, and the neutral word. */
function advice(repo: Repo, set: PeerSet, peer: string): string {
  const offered = [...documented(repo, set.members)].filter(([name]) => name !== peer);
  const others =
    offered.length > 0
      ? offered.map(([name, place]) => `${name} ${cite(place)}`)
      : set.peers.filter((name) => name !== peer);
  return `name ${listOf(others, 3)} beside it${set.kind ? `, or write "${set.kind.neutral}"` : ""}`;
}
