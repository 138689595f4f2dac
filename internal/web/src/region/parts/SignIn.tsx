import { anonymous } from "../../shared/api/client";
import { organizer } from "../../shared/api/session";
import { Failure, useAction } from "../../shared/data/action";
import { submitting } from "../../shared/forms/actions";
import { useFields } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";

/** Signs in without leaving the page, whose address says what the person came for. */
export function SignIn() {
  const [body, field] = useFields({ email: "", password: "" });
  const action = useAction();
  const enter = async () => organizer.set((await anonymous.post("/sessions", { body })).token);
  return (
    <form class="stack sign-in" onSubmit={submitting(() => action.run(enter))}>
      <TextField required type="email" label="E-mail address" autocomplete="username" {...field("email")} />
      <TextField required type="password" label="Password" autocomplete="current-password" {...field("password")} />
      <Failure action={action} />
      <Button kind="primary" type="submit" busy={action.busy}>
        Sign in
      </Button>
    </form>
  );
}
