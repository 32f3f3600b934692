import '@fontsource-variable/inter';
import './styles/tokens.css';
import './styles/base.css';
import { QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Unreachable } from './api/client.ts';
import { ToastProvider } from './components/toast.tsx';
import { App } from './frame/app.tsx';

// The server is on this computer, so being offline stops nothing, and a refusal would only be repeated.
const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    // Any answer shows that the server is back, so what did not reach it is asked again.
    onSuccess: (_, answered) =>
      void queries.refetchQueries(
        { type: 'active', predicate: (query) => query !== answered && query.state.error instanceof Unreachable },
        { cancelRefetch: false },
      ),
  }),
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, staleTime: Number.POSITIVE_INFINITY, gcTime: 60_000 },
    mutations: { networkMode: 'always' },
  },
});

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <ToastProvider>
        <App />
      </ToastProvider>
    </QueryClientProvider>
  </StrictMode>,
);
