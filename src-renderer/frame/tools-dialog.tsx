import { Check, Copy } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { ToolAccess } from '../../src-shared/api/tool-schemas.ts';
import { useMemory } from '../api/memory.ts';
import { useToolChange } from '../api/tools.ts';
import { Button, IconButton } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Failure, Notice } from '../components/feedback.tsx';
import { TextField } from '../components/fields.tsx';
import './tools-dialog.css';

/** Turns the routes for other translation tools on and off, and says what to enter in those tools. */
export function ToolsDialog({ access, onClose }: { access: ToolAccess; onClose(): void }): ReactElement {
  const { name } = useMemory();
  const change = useToolChange();
  const [port, setPort] = useState(String(access.port));
  const { serving, error } = access;
  return (
    <Dialog
      title="Serve other tools"
      onClose={onClose}
      onSubmit={() => (serving ? onClose() : change.mutate({ enabled: true, port: Number(port) }))}
      actions={
        <>
          {serving && <Button onPress={() => change.mutate({ newKey: true })}>New key</Button>}
          {(serving || error) && <Button onPress={() => change.mutate({ enabled: false })}>Turn off</Button>}
          <Button type="submit" variant="primary">
            {serving ? 'Done' : 'Turn on'}
          </Button>
        </>
      }
    >
      {serving ? (
        <>
          <Notice tone="good">
            Tools on this computer that have the key get translations from the open memory, now <strong>{name}</strong>.
          </Notice>
          <CopyField label="Address" value={serving.address} />
          <CopyField label="API key" value={serving.key} />
          <SetUpSteps />
        </>
      ) : (
        <>
          <p>
            OmegaT, Weblate and other LibreTranslate clients on this computer can get translations from whichever memory
            is open here. They need a key, and can change nothing.
          </p>
          <TextField
            label="Port"
            hint="It stays the same at every launch, as the key does."
            type="number"
            min={1024}
            max={65_535}
            value={port}
            onChange={setPort}
            required
            autoFocus
          />
        </>
      )}
      <Failure error={change.error ?? (error ? new Error(error) : null)} />
    </Dialog>
  );
}

function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const [copied, setCopied] = useState<string>();
  return (
    <div className="copy-field">
      <TextField label={label} value={value} readOnly onChange={() => {}} onFocus={({ target }) => target.select()} />
      <IconButton
        icon={copied === value ? Check : Copy}
        label={copied === value ? 'Copied' : `Copy the ${label === 'Address' ? 'address' : 'key'}`}
        onPress={() => navigator.clipboard.writeText(value).then(() => setCopied(value))}
      />
    </div>
  );
}

function SetUpSteps(): ReactElement {
  return (
    <div className="tool-steps">
      <h3>In OmegaT</h3>
      <ol>
        <li>In Preferences, under Machine Translation, tick Apertium and press Configure.</li>
        <li>Tick “Connect to custom server instead of apertium.org”. Without it, your text goes to that site.</li>
        <li>Enter the address as the custom server URL, and the API key.</li>
      </ol>
      <h3>In Weblate and others</h3>
      <p>Choose LibreTranslate as the service, with this address and key.</p>
    </div>
  );
}
