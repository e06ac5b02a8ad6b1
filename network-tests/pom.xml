<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.scenewire</groupId>
    <artifactId>scenewire-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>scenewire-network-tests</artifactId>
  <name>Scenewire network tests</name>
  <description>A game that uses every network feature, built as a user's is, and the tests that play it.</description>

  <properties>
    <forkCount>2</forkCount>
    <maven.install.skip>true</maven.install.skip>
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
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <version>6.0.0</version>
    </dependency>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-netty</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-native-quic</artifactId>
      <classifier>${quic.os}-${quic.arch}</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <version>1.6.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <version>5.20.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer</artifactId>
      <version>0.30.0</version>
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
