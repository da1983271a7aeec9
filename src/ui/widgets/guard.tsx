import { Component, type ReactNode, Suspense } from 'react';

interface GuardProps {
  /** What is inside, as in "The probe". */
  name: string;
  /** Holds its place while its code loads. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Keeps a failure, or a wait for lazy code, inside one pane. */
export class Guard extends Component<GuardProps, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: unknown): { error: Error } {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={this.props.fallback}>{this.props.children}</Suspense>;
    return (
      <div className="failure" role="alert">
        <strong>{this.props.name} stopped working</strong>
        <p>{error.message}</p>
        <p>Your scene is intact, and reloading the page keeps it.</p>
        <button type="button" onClick={() => this.setState({ error: null })}>
          Try again
        </button>
      </div>
    );
  }
}
