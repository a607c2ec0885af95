<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fourinarow</groupId>
    <artifactId>four-in-a-row</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>web</artifactId>
  <description>The page and its worker, compiled by TeaVM into a static site</description>

  <dependencies>
    <dependency>
      <groupId>fourinarow</groupId>
      <artifactId>play</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>0.16.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>0.16.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
