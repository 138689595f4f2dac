import { useEffect } from "preact/hooks";
import { ApiError, isMissing } from "../shared/api/client";
import { useLoad } from "../shared/data/load";
import { Frame } from "../shared/page/Frame";
import { Empty, Loading } from "../shared/ui/Notice";
import { Choices } from "./Choices";
import { diagnose } from "./server";

/** The page of a server that cannot open its data. It also stands in for the other pages until then. */
export function App() {
  const load = useLoad(["recovery"], diagnose, { everyMs: 1_000 });
  const over = isMissing(load.error);
  useEffect(() => {
    if (!over) return;
    if (location.pathname === "/recovery") location.replace("/desk");
    else location.reload();
  }, [over]);

  const refusal = load.error instanceof ApiError && !over ? load.error : undefined;
  return (
    <Frame narrow>
      {refusal?.status === 403 ? (
        <>
          <h1>{refusal.message}</h1>
          <p>
            Nothing has been deleted. Look in the window where Contig is running, and open the link that it shows. That
            page says what can be done.
          </p>
          <p>If you cannot find the window, double-click Contig again, and it opens that page.</p>
        </>
      ) : refusal ? (
        <>
          <h1 class="visually-hidden">Contig</h1>
          <Empty icon="clock" title="Please wait">
            <p>{refusal.message}</p>
            <p>This page carries on by itself.</p>
          </Empty>
        </>
      ) : load.data && !over ? (
        <Choices found={load.data} reload={load.reload} />
      ) : (
        <>
          <h1 class="visually-hidden">Contig</h1>
          <Loading>Opening Contig…</Loading>
        </>
      )}
    </Frame>
  );
}
