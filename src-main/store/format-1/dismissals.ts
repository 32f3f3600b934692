/** The QA warnings that the user has dismissed. */
export const DISMISSAL_TABLES = `
  CREATE TABLE dismissals (
    segment INTEGER NOT NULL REFERENCES job_segments ON DELETE CASCADE,
    warning TEXT NOT NULL,
    PRIMARY KEY (segment, warning)
  ) STRICT, WITHOUT ROWID;
`;
