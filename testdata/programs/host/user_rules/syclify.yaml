version: 1
rules: [rules.yaml, syclomatic.yaml]
