import { type ReactElement, useState } from 'react';
import {
  DEEPL_FREE_ADDRESS,
  isOnThisComputer,
  OUTSIDE_SERVICE_NAMES,
  OUTSIDE_SERVICES,
  type OutsideService,
  type ShownOutsideEngine,
} from '../../src-shared/outside.ts';
import { useMemory } from '../api/memory.ts';
import { useSetOutsideEngine } from '../api/outside.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Failure, Notice } from '../components/feedback.tsx';
import { CheckField, SelectField, TextField } from '../components/fields.tsx';

const OPTIONS = OUTSIDE_SERVICE_NAMES.map((value) => ({ value, label: OUTSIDE_SERVICES[value].label }));

function whereItGoes(url: URL, service: OutsideService): string {
  const place = isOnThisComputer(url)
    ? 'a program on this computer'
    : url.protocol === 'http:'
      ? 'another computer, without encryption'
      : 'another computer';
  return [
    `Text will go to ${url.host}, ${place}: the segment that you are in, the lines on Compare, and the test set of an evaluation that includes it.`,
    service === 'chat' ? 'With each go its five nearest examples, and the terms that it has.' : '',
    'Nothing goes from a job that forbids machine translation.',
  ].join(' ');
}

/** Turns a service on for this memory, once the user has agreed to the very place that the text will go to. */
export function OutsideDialog({
  engine,
  onClose,
}: {
  engine: ShownOutsideEngine | null;
  onClose(): void;
}): ReactElement {
  const { name } = useMemory();
  const [service, setService] = useState(engine?.service ?? OUTSIDE_SERVICE_NAMES[0]);
  const [typedAddress, setAddress] = useState(engine?.address);
  const [model, setModel] = useState(engine?.model ?? '');
  const [key, setKey] = useState('');
  const [agreedTo, agree] = useState<string>();
  const saving = useSetOutsideEngine();
  const isFree = service === 'deepl' && key.trim().endsWith(':fx');
  const address = typedAddress ?? (isFree ? DEEPL_FREE_ADDRESS : OUTSIDE_SERVICES[service].address);
  const url = URL.parse(address);
  const terms = url?.host ? whereItGoes(url, service) : undefined;
  const isAgreed = terms !== undefined && agreedTo === terms;
  const keepsKey = engine?.hasKey && engine.service === service && engine.address === address;
  function submit(): void {
    const wanted = { service, address, model: service === 'chat' ? model : undefined, key: key || undefined };
    if (url && isAgreed) saving.mutate({ ...wanted, agreed: url.host }, { onSuccess: onClose });
  }
  const actions = (
    <>
      {engine && (
        <Button onPress={() => saving.mutate(null, { onSuccess: onClose })}>Turn off, and forget the key</Button>
      )}
      <span className="grow" />
      <Button onPress={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" isDisabled={!isAgreed} isPending={saving.isPending}>
        {engine ? 'Save' : 'Turn on'}
      </Button>
    </>
  );
  return (
    <Dialog title={`An outside engine for ${name}`} onClose={onClose} onSubmit={submit} actions={actions}>
      <SelectField
        label="Service"
        options={OPTIONS}
        value={service}
        onChange={(chosen) => {
          setService(chosen);
          setAddress(undefined);
          setKey('');
        }}
      />
      <TextField label="Address" type="url" required spellCheck={false} value={address} onChange={setAddress} />
      {service === 'chat' && (
        <TextField
          label="Model"
          hint="As the server names it. Any server with OpenAI’s API will do, such as Ollama."
          required
          value={model}
          onChange={setModel}
        />
      )}
      {service !== 'apertium' && (
        <TextField
          label="Key"
          type="password"
          autoComplete="off"
          hint={
            keepsKey
              ? 'Leave it empty to keep the one that is stored.'
              : 'It is kept on this computer, and never in the memory.'
          }
          value={key}
          onChange={setKey}
        />
      )}
      {terms && (
        <>
          <Notice tone="warning">{terms}</Notice>
          <CheckField
            label={`Send text from ${name} to ${url?.host}`}
            value={isAgreed}
            onChange={(isOn) => agree(isOn ? terms : undefined)}
          />
        </>
      )}
      <Failure error={saving.error} />
    </Dialog>
  );
}
