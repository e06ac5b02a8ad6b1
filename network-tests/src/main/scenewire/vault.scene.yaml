objects:
  Vault: {}
