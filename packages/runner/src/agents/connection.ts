import type { ModelProxy } from "../replay/model-proxy";
import type { Inbox } from "../spans/inbox";
import type { OtlpReceiver } from "../spans/otlp-receiver";
import type { SessionSetup } from "./agent";

/** The loopback addresses of one process, which serves one trial at a time. */
export interface Connection {
  /** The process's whole environment, which points it to them. */
  environment: NodeJS.ProcessEnv;
  /** From now on, what the process sends belongs to this trial. */
  begin(setup: SessionSetup): Inbox;
  close(): void;
}

export type Connect = () => Promise<Connection>;

export function connectTo(receiver: OtlpReceiver, proxy: ModelProxy | undefined): Connect {
  return async () => {
    const address = await receiver.openAddress();
    const models = await proxy?.openAddress();
    return {
      environment: { ...address.environment(), ...models?.environment },
      begin({ interception, variant, task, trial }) {
        if (models) models.tape = interception?.tape;
        return address.openInbox({ variant, taskId: task.id, trial });
      },
      close() {
        address.close();
        models?.close();
      },
    };
  };
}
