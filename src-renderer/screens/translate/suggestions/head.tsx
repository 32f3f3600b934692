import { ListOrdered, Underline } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePreference } from '../../../api/preferences.ts';
import { Button } from '../../../components/button.tsx';
import { useCommands, useHandlers } from '../editor/keys/use-commands.ts';
import { SuggestionLegend } from './legend.tsx';
import './suggestions.css';

/** The switches above the suggestions. It handles the command `toggleOrigins`. */
export function SuggestionsHead(): ReactElement {
  const { run } = useCommands();
  const [showsOrigins, showOrigins] = usePreference('showOrigins');
  const toggleOrigins = (): void => showOrigins(!showsOrigins);
  useHandlers({ toggleOrigins });
  return (
    <div className="suggestions-head">
      <div className="row">
        <h2 className="caption grow">Suggestions</h2>
        <Button
          variant="quiet"
          icon={Underline}
          aria-pressed={showsOrigins}
          preventFocusOnPress
          onPress={toggleOrigins}
        >
          Origins
        </Button>
        <Button variant="quiet" icon={ListOrdered} onPress={() => run('chooseEngines')}>
          Engines
        </Button>
      </div>
      {showsOrigins && <SuggestionLegend />}
    </div>
  );
}
