<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scenewire</groupId>
    <artifactId>scenewire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>scenewire-example-skirmish-server</artifactId>
  <name>Scenewire example: Skirmish server</name>
  <description>Hosts the game with no window.</description>

  <dependencies>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-example-skirmish-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <library>true</library>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>wire</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
