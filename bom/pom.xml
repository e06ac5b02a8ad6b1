<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, which would bring its own versions of other libraries into users' builds. -->
  <groupId>dev.scenewire</groupId>
  <artifactId>scenewire-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <name>Scenewire BOM</name>
  <description>Gives all of Scenewire's libraries one version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-netty</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-kit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-gdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-micrometer</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-weaver</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-configure</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.scenewire</groupId>
        <artifactId>scenewire-generator</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
