@echo off
rem For a double click. House rules are kept in this folder.
cd /d "%~dp0"
call bin\automa.bat
