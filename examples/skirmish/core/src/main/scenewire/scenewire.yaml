# yaml-language-server: $schema=../../../../../../schemas/settings.schema.json
package: com.example.skirmish.rules
scenes: [skirmish, yard, docks]
log: {prefix: Skirmish}
