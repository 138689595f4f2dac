import { mount } from "../shared/mount";
import { Logo } from "../shared/ui/Logo";

mount(
  <main>
    <h1>
      <Logo />
    </h1>
  </main>,
);
