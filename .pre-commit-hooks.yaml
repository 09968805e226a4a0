- id: zmdsl-check
  name: zmdsl check
  description: Prove that each changed mission can be won.
  entry: zmdsl check
  language: python
  files: (?i)\.zm(\.txt)?$
  require_serial: true
- id: zmdsl-fmt
  name: zmdsl fmt
  description: Lay each changed mission out in one style.
  entry: zmdsl fmt
  language: python
  files: (?i)\.zm(\.txt)?$
  require_serial: true
