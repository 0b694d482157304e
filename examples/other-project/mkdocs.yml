site_name: Larder
nav:
  - Larder: index.md
  - Commands: commands.md
