// Brightest Star's whole page.
import type { BoardProps, GameModule } from "../../game";
import type { StarsAction, StarsOutcome, StarsView } from "../../schemas/stars";
import { Button } from "../../ui";
import { t } from "../../words";

function Board({ snapshot, send, table }: BoardProps<StarsView, StarsAction, object, StarsOutcome>) {
  const { view, actions, outcome } = snapshot;
  return (
    <section style={{ padding: "4rem 1rem" }}>
      <h1>{t("game-stars")}</h1>
      <p>{t("stars-shown", { stars: view.shown.join(", ") })}</p>
      {view.hand.map((star) => {
        const action = actions.find((each) => each.star === star);
        return (
          <Button key={star} disabled={!action} onClick={() => action && send(action)}>
            {t("stars-show", { star })}
          </Button>
        );
      })}
      <p role="status">{outcome && t("stars-winner", { name: table.nameOf(outcome.winner) })}</p>
    </section>
  );
}

export default {
  Board,
  Options: () => null,
  howTo: () => [
    { Picture: () => <img src="art/ui/box-stars.svg" alt="" />, text: t("box-about-stars") },
  ],
  tryItNow: (name) => ({ seats: [{ name }, { bot: "normal" }] }),
  secretHands: true,
} satisfies GameModule<StarsView, StarsAction, object, StarsOutcome>;
