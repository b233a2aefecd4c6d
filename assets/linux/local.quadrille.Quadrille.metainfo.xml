<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.quadrille.Quadrille</id>
  <name>Quadrille</name>
  <summary>Solve, replay and explain the Flip Game and the Number Board</summary>
  <summary xml:lang="zh-CN">求解、回放并讲解翻转棋和数字方阵</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Quadrille solves two grid puzzles, explains the answer, and teaches the search behind it. The Flip Game
      includes Lights Out, and the Number Board includes magic squares. It also gives hints, tests a student's
      program, and prints worksheets.
    </p>
    <p xml:lang="zh-CN">
      Quadrille 求解两种方格谜题，讲解答案，并演示背后的搜索过程。翻转棋包括关灯游戏，数字方阵包括幻方。它还能给出提示、测试学生的程序、打印练习纸。
    </p>
  </description>
  <launchable type="desktop-id">quadrille.desktop</launchable>
  <provides>
    <binary>quadrille</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
