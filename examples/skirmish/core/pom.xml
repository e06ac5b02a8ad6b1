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

  <artifactId>scenewire-example-skirmish-core</artifactId>
  <name>Scenewire example: Skirmish</name>
  <description>The rules and drawing of a libGDX shooter with prediction.</description>

  <properties>
    <nullaway.generated>com.example.skirmish.rules.SkirmishRoot,com.example.skirmish.rules.YardRoot,com.example.skirmish.rules.DocksRoot</nullaway.generated>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-netty</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-native-quic</artifactId>
      <classifier>${quic.os}-${quic.arch}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-maven-plugin</artifactId>
        <version>${project.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
              <goal>wire</goal>
              <goal>weave-tests</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
