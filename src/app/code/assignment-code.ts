/** The files that an assignment's editor takes and runs. */
export const ASSIGNMENT_CODE = /\.([cm]?[jt]s|py|java)$/i;
