# yaml-language-server: $schema=../../../../../schemas/settings.schema.json
package: com.example.arena
scenes: [arena]
main: com.example.arena.Main
log: {prefix: Arena}
memory: {file: saves/arena.memory}
languages: [lang/en.json, lang/es.json]
