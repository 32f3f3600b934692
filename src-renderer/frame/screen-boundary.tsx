import { CircleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/feedback.tsx';

/** Keeps a fault in one screen from blanking the window. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <EmptyState icon={CircleAlert} title="This screen has stopped">
        <p>Your memory is unharmed. The fault was: {this.state.error.message}</p>
        <Button onPress={() => location.reload()}>Reload</Button>
      </EmptyState>
    );
  }
}
