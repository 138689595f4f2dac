import { Failure, submitting, useAction } from "../../desk/parts/action";
import { useFields } from "../../desk/parts/inputs";
import { anonymous, organizer } from "../../desk/session";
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
