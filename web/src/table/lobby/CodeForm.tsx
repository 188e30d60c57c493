import { useState } from "preact/hooks";
import { readCode, routeOf } from "../../connection/api";
import { go } from "../../route";
import { Button, explain, TextField, useTask } from "../../ui";
import { t } from "../../words";

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [busy, run] = useTask();

  async function enter() {
    const code = readCode(typed);
    if (!code) return setError(t("home-code-empty"));
    try {
      go(await routeOf(code));
    } catch (refusal) {
      setError(explain(refusal));
    }
  }

  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(enter);
      }}
    >
      <TextField
        label={t("home-code")}
        hideLabel
        placeholder={t("home-code")}
        value={typed}
        error={error}
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        onChange={(value) => {
          setTyped(value);
          setError(null);
        }}
      />
      <Button type="submit" aria-busy={busy}>
        {t("home-join")}
      </Button>
    </form>
  );
}
