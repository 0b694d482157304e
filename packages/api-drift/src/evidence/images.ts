import { projectAt } from "@internal/python-model";
import { foldersAbove, foldName, nameOf, query } from "@internal/rule-kit";

/**
 * The folder with a Dockerfile that an image is named after, by its own name or its project's.
 * An image from a registry must bear the project's name.
 */
export const folderOfImage = query("folder of an image", (repo, image: string) => {
  const name = foldName(nameOf(image).replace(/[:@].*/, ""));
  const folders = repo.named("Dockerfile").flatMap((path) => foldersAbove(path).slice(0, 2));
  return folders.find((folder) => {
    const spellings = [projectAt(repo, folder)?.name ?? "", image.includes("/") ? "" : nameOf(folder)];
    return name !== "" && spellings.map(foldName).includes(name);
  });
});
