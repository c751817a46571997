@echo off
"%~dp0race24.exe" join %*
if errorlevel 1 pause
