import type { ComponentChildren } from "preact";
import { signIn } from "../api/session";
import { Failure, useAction } from "../data/action";
import { submitting } from "../forms/actions";
import { useFields } from "../forms/inputs";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";

/** A form that lets someone in, with one large button. */
export function EntranceForm(props: { submit: string; work(): unknown; children: ComponentChildren }) {
  const action = useAction();
  return (
    <form class="stack" onSubmit={submitting(() => action.run(props.work))}>
      {props.children}
      <Failure action={action} />
      <Button type="submit" kind="primary" size="large" busy={action.busy}>
        {props.submit}
      </Button>
    </form>
  );
}

/** Signs an organizer in without leaving the page, whose address says what the person came for. */
export function SignInForm() {
  const [form, field] = useFields({ email: "", password: "" });
  return (
    <EntranceForm submit="Sign in" work={() => signIn(form.email, form.password)}>
      <TextField label="E-mail address" type="email" autocomplete="username" required {...field("email")} />
      <TextField label="Password" type="password" autocomplete="current-password" required {...field("password")} />
    </EntranceForm>
  );
}
