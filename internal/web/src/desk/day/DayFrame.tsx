import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { href } from "../../shared/fragment";
import { BannerTitle, Frame } from "../../shared/page/Frame";
import { Icon } from "../../shared/ui/Icon";
import { dotted, longDate } from "../../shared/words";
import { ToDo } from "../todo/ToDo";
import { useDay } from "./day";
import { To } from "./links";
import { type Page, type Step, tools } from "./pages";
import "./day.css";

interface Props<Subject> {
  page: Page;
  /** The page is one of the regional's, and so are the steps. */
  regional?: boolean;
  steps: Step<Subject>[];
  /** What the steps look at, to tell whether they are done. */
  subject: Subject;
  /** How many children or schools there are, in words. */
  size: string;
  /** Goes above the page. */
  children: ComponentChildren;
}

/** A page of a tournament, under the tournament's name, its tools and a bar of steps. */
export function DayFrame<Subject>({ page, regional, steps, subject, size, children }: Props<Subject>) {
  const { id, name, date, school } = useDay().tournament;
  const view = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page starts at its top
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!view.current?.contains(document.activeElement)) view.current?.focus({ preventScroll: true });
  }, [page]);

  const linkTo = (to: string) => href({ tournament: id, page: to });
  const banner = (
    <>
      <div class="spread">
        <BannerTitle name={name}>
          {dotted(longDate(date), school, size)} {regional && <To class="leave-regional">Back to the tournament</To>}
        </BannerTitle>
        <nav class="tools" aria-label="Tools">
          {tools.map((tool) => (
            <a key={tool.id} href={linkTo(tool.id)} aria-current={tool === page ? "page" : undefined}>
              <Icon name={tool.icon} />
              {tool.label}
            </a>
          ))}
          <a href={linkTo("regional")} aria-current={regional}>
            <Icon name="flag" />
            Host a regional
          </a>
        </nav>
      </div>
      <nav class="steps" aria-label={regional ? "Steps of the regional" : "Steps of the day"}>
        {steps.map((step) => {
          const waiting = step.waiting?.(subject);
          const state = waiting ? "waiting" : step.done(subject) ? "done" : "ahead";
          return (
            <a
              key={step.id}
              href={linkTo(step.id)}
              aria-current={step === page || step.inner?.includes(page) ? "page" : undefined}
              aria-label={step.label + { waiting: `, ${waiting}`, done: ", done", ahead: "" }[state]}
            >
              <span class={`step-mark step-${state}`}>{state === "done" && <Icon name="check" />}</span>
              {step.label}
            </a>
          );
        })}
      </nav>
    </>
  );
  return (
    <Frame title={`${page.label} · ${name}`} banner={banner}>
      {children}
      <div class="page-stack" ref={view} tabIndex={-1}>
        <page.View />
      </div>
      <ToDo key={page.id} />
    </Frame>
  );
}

/** Stands in for a tournament's page until it can be shown. */
export function Opening({ children }: { children?: ComponentChildren }) {
  return (
    <Frame>
      <h1 class="visually-hidden">Tournament</h1>
      {children}
    </Frame>
  );
}

/** Makes the address name the step that a tournament opens at, so that the page does not move on by itself as the day does. */
export function useOpeningStep(tournament: string, page: string | undefined): void {
  useLayoutEffect(() => {
    if (page) location.replace(href({ tournament, page }));
  }, [tournament, page]);
}
