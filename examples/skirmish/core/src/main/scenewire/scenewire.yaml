# yaml-language-server: $schema=../../../../../../schemas/settings.schema.json
package: com.example.skirmish.rules
scenes: [skirmish]
log: {prefix: Skirmish}
